import { useState, type ReactNode } from 'react';
import { MAX_LABEL_LENGTH } from '#contract/limits';
import type { SavedSearch, SavedSearchParams } from '#sdk/types';
import { Button } from '../../../ui/button';
import { Checkbox } from '../../../ui/checkbox';
import { ErrorBanner } from '../../../ui/error-banner';
import { FormDialog } from '../../../ui/form-dialog';
import { TextField } from '../../../ui/text-field';
import { toast } from '../../../ui/toasts';
import type { AssetQuery } from '../../assets/api/fetch-asset-page';
import { useSession } from '../../identity/identity';
import { useRights } from '../../identity/rights';
import { useDeleteSearch, useSavedSearches, useSaveSearch } from '../api/saved-searches';

interface Closing {
  onClose: () => void;
}

interface NameProps extends Closing {
  title: string;
  /** The one that it changes, if any. */
  saved?: SavedSearch;
  /** What it saves besides the name. */
  terms?: Omit<SavedSearchParams, 'name'>;
  name: string;
  onName: (name: string) => void;
  children?: ReactNode;
}

function NameDialog({ title, saved, terms, name, onName, onClose, children }: NameProps) {
  const { mutate, isPending, error } = useSaveSearch(saved?.id);

  function onSuccess() {
    if (terms) toast('Saved. It is under Saved searches.');
    onClose();
  }

  return (
    <FormDialog
      title={title}
      onSubmit={() => mutate({ ...terms, name }, { onSuccess })}
      onClose={onClose}
      actions={
        <>
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" variant="primary" disabled={isPending || !name.trim()}>
            {saved && terms ? 'Replace' : 'Save'}
          </Button>
        </>
      }
    >
      <TextField
        label="Name"
        hint={saved && terms && 'This replaces your saved search of that name.'}
        autoComplete="off"
        maxLength={MAX_LABEL_LENGTH}
        value={name}
        onChange={(event) => onName(event.target.value)}
      />
      {children}
      {error && <ErrorBanner>{error.message}</ErrorBanner>}
    </FormDialog>
  );
}

export function SaveSearchDialog({ query, onClose }: Closing & { query: AssetQuery }): ReactNode {
  const { q = null, picture, weaker, sort = 'newest', ...filters } = query;
  const { user, team } = useSession();
  const { mayChange } = useRights();
  const [name, setName] = useState(q?.slice(0, MAX_LABEL_LENGTH) ?? '');
  const [sharing, setSharing] = useState<boolean>();
  const namesake = useSavedSearches().data?.find(
    (other) => other.created_by.id === user.id && other.name === name.trim(),
  );
  const shared = mayChange && (sharing ?? namesake?.shared ?? false);

  return (
    <NameDialog
      title="Save Search"
      saved={namesake}
      terms={{ q, filters, sort, weaker: weaker === 'true', shared }}
      name={name}
      onName={setName}
      onClose={onClose}
    >
      {team && mayChange && (
        <Checkbox checked={shared} onChange={setSharing}>
          Share with the team
        </Checkbox>
      )}
      <p className="text-muted">
        It runs afresh each time, and shows whoever opens it only the images that they may see.
      </p>
    </NameDialog>
  );
}

export function RenameSearchDialog(props: Closing & { saved: SavedSearch }): ReactNode {
  const [name, setName] = useState(props.saved.name);
  return <NameDialog title="Rename Saved Search" name={name} onName={setName} {...props} />;
}

export function DeleteSearchDialog({
  saved,
  onClose,
}: Closing & { saved: SavedSearch }): ReactNode {
  const { mutate, isPending, error } = useDeleteSearch(saved.id);
  return (
    <FormDialog
      title="Delete this saved search?"
      onSubmit={() => mutate()}
      onClose={onClose}
      actions={
        <>
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" variant="danger" disabled={isPending}>
            {isPending ? 'Deleting...' : 'Delete'}
          </Button>
        </>
      }
    >
      <p className="wrap-anywhere">
        "{saved.name}" goes{saved.shared && ' for the whole team'}. Its images stay in the library.
      </p>
      {error && <ErrorBanner>{error.message}</ErrorBanner>}
    </FormDialog>
  );
}
