import { issueKey } from '#core/keys/issue-key';
import { EVERY_PERMISSION } from '#core/keys/key-record';
import { openDataFolder } from '#local/data-folder';
import { openAccounts } from '#local/identity/accounts';

export interface CreateKeyOptions {
  data: string;
  workspace: string;
  owner?: string;
}

/** The key is alone on standard output, for scripts. */
export async function createKey({ data, workspace: slug, owner }: CreateKeyOptions): Promise<void> {
  const folder = openDataFolder(data);
  const accounts = await openAccounts(folder);
  const workspace = accounts.memberships.findOrCreateOrganization(slug);
  // Anyone may have created an organisation of this name, and its admins will see what the key uploads.
  const admins = accounts.memberships.membersOf(workspace).filter(({ role }) => role === 'admin');
  if (admins.length > 0 && !admins.some(({ email }) => email === owner?.toLowerCase())) {
    console.error(
      `${slug} exists already. Its admins: ${admins.map(({ email }) => email).join(', ')}.`,
    );
  }
  if (owner && !accounts.memberships.appointOwner(workspace, owner)) {
    console.error(
      `${owner} has no account yet. Whoever signs up with it will be an admin of ${slug}.`,
    );
  }
  const { key } = await issueKey(folder.table, {
    workspace,
    slug,
    name: 'Operator key',
    environment: 'live',
    permissions: EVERY_PERMISSION,
    hourlyLimit: null,
  });
  accounts.close();
  folder.close();
  console.log(key);
}
