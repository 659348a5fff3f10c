import type { ComponentProps, ReactNode } from 'react';
import { TextField } from '../../../../ui/text-field';

const MIN_PASSWORD_LENGTH = 8;

type Props = Partial<ComponentProps<typeof TextField>>;

export function NameField(props: Props): ReactNode {
  return (
    <TextField
      label="Name"
      name="name"
      autoComplete="name"
      pattern=".*\S.*"
      maxLength={100}
      required
      {...props}
    />
  );
}

export function EmailField(props: Props): ReactNode {
  return (
    <TextField label="Email" name="email" type="email" autoComplete="email" required {...props} />
  );
}

export function PasswordField(props: Props): ReactNode {
  return (
    <TextField
      label="Password"
      name="password"
      type="password"
      autoComplete="current-password"
      required
      {...props}
    />
  );
}

export function NewPasswordField(props: Props): ReactNode {
  return (
    <PasswordField
      autoComplete="new-password"
      hint={`At least ${MIN_PASSWORD_LENGTH} characters`}
      minLength={MIN_PASSWORD_LENGTH}
      {...props}
    />
  );
}
