import { type ReactNode, type SubmitEvent, useState } from 'react';
import { Button } from '../../../../ui/button';
import { ErrorBanner } from '../../../../ui/error-banner';
import { Spinner } from '../../../../ui/spinner';
import { TextField } from '../../../../ui/text-field';
import { signIn, signUp } from './local-session';

const MIN_PASSWORD_LENGTH = 8;

interface Props {
  label: string;
  onSubmit: (field: (name: string) => string) => Promise<void>;
  children: ReactNode;
}

function CredentialsForm({ label, onSubmit, children }: Props) {
  const [pending, setPending] = useState(false);
  const [error, setError] = useState<Error | null>(null);

  function submit(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    const data = new FormData(event.currentTarget);
    setPending(true);
    setError(null);
    onSubmit((name) => data.get(name) as string)
      .catch(setError)
      .finally(() => setPending(false));
  }

  return (
    <form onSubmit={submit} className="space-y-4">
      {children}
      {error && <ErrorBanner>{error.message}</ErrorBanner>}
      <Button type="submit" variant="primary" disabled={pending} className="mt-2 w-full">
        {pending && <Spinner />}
        {label}
      </Button>
    </form>
  );
}

export function SignInForm(): ReactNode {
  return (
    <CredentialsForm
      label="Sign In"
      onSubmit={(field) => signIn(field('email'), field('password'))}
    >
      <TextField label="Email" name="email" type="email" autoComplete="email" required autoFocus />
      <TextField
        label="Password"
        name="password"
        type="password"
        autoComplete="current-password"
        required
      />
    </CredentialsForm>
  );
}

export function SignUpForm(): ReactNode {
  return (
    <CredentialsForm
      label="Create Account"
      onSubmit={(field) => signUp(field('name').trim(), field('email'), field('password'))}
    >
      <TextField
        label="Name"
        name="name"
        autoComplete="name"
        pattern=".*\S.*"
        maxLength={100}
        required
        autoFocus
      />
      <TextField label="Email" name="email" type="email" autoComplete="email" required />
      <TextField
        label="Password"
        name="password"
        type="password"
        autoComplete="new-password"
        hint={`At least ${MIN_PASSWORD_LENGTH} characters`}
        minLength={MIN_PASSWORD_LENGTH}
        required
      />
    </CredentialsForm>
  );
}
