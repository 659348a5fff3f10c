import { openDataFolder } from '#local/data-folder';
import { openAccounts } from '#local/identity/accounts';

export interface ResetPasswordOptions {
  data: string;
  email: string;
}

/** The password is alone on standard output, for scripts. */
export async function resetPassword({ data, email }: ResetPasswordOptions): Promise<void> {
  const folder = openDataFolder(data);
  const accounts = await openAccounts(folder);
  try {
    console.log(await accounts.resetPassword(email));
  } finally {
    accounts.close();
    folder.close();
  }
}
