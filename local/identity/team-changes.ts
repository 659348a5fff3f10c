// People are in one database and what they own is in another. So a trigger notes each change to a
// team within the statement that makes it, and the note stays until the library has been told.
import { MAX_EMAIL_LENGTH } from '#contract/limits';
import { log } from '#core/base/log';
import { StorageFullError } from '#core/base/ports/storage-full';
import type { Table } from '#core/base/ports/table';
import type { MemberChange } from '#core/features/credentials/member-log';
import { logMemberChange, stopFormerMembers, stopMember } from '#core/features/credentials/members';
import type { Attribution } from '#core/library/access/actor';
import { noteRoster } from '#core/library/access/admission';
import { readMemberRow } from '#core/library/access/member-record';
import type { AccountsDatabase } from './accounts-database';
import type { Invitations } from './invitations';
import type { Memberships } from './memberships';

const RETRY_MS = 2000;
const ENDINGS: MemberChange['action'][] = [
  'member.removed',
  'member.left',
  'member.password_reset',
];

const NOTE = `INSERT INTO team_change
  (actor, action, workspace, member_id, member_name, old_role, new_role) SELECT actor(),`;

/** The triggers are temporary because they call a function that only this connection has. */
const SCHEMA = `
  CREATE TABLE IF NOT EXISTS team_change (
    id          TEXT NOT NULL DEFAULT (hex(randomblob(16))),
    actor       TEXT NOT NULL,
    action      TEXT NOT NULL,
    workspace   TEXT NOT NULL,
    member_id   TEXT NOT NULL,
    member_name TEXT NOT NULL,
    old_role    TEXT,
    new_role    TEXT
  );
  CREATE TEMP TRIGGER invited AFTER INSERT ON invitation WHEN NEW.status = 'pending' BEGIN
    ${NOTE} 'member.invited', NEW.organizationId, NEW.email, NEW.email, NULL, NEW.role;
  END;
  CREATE TEMP TRIGGER invited_as_owner AFTER INSERT ON awaited_owner BEGIN
    ${NOTE} 'member.invited', NEW.organization_id, NEW.email, NEW.email, NULL, 'admin';
  END;
  CREATE TEMP TRIGGER revoked AFTER UPDATE ON invitation
  WHEN OLD.status = 'pending' AND NEW.status = 'canceled' BEGIN
    ${NOTE} 'member.invitation_revoked', NEW.organizationId, NEW.email, NEW.email, NULL, NULL;
  END;
  CREATE TEMP TRIGGER joined AFTER INSERT ON member BEGIN
    ${NOTE} 'member.joined', NEW.organizationId, id, name, NULL, NEW.role
    FROM user WHERE id = NEW.userId;
  END;
  CREATE TEMP TRIGGER role_changed AFTER UPDATE ON member WHEN OLD.role <> NEW.role BEGIN
    ${NOTE} 'member.role_changed', NEW.organizationId, id, name, OLD.role, NEW.role
    FROM user WHERE id = NEW.userId;
  END;
  CREATE TEMP TRIGGER departed AFTER DELETE ON member BEGIN
    ${NOTE} iif(actor() ->> 'id' = id, 'member.left', 'member.removed'),
      OLD.organizationId, id, name, NULL, NULL
    FROM user WHERE id = OLD.userId;
  END`;

interface Note {
  id: string;
  actor: string;
  action: MemberChange['action'];
  workspace: string;
  member_id: string;
  member_name: string;
  old_role: string | null;
  new_role: string | null;
}

export class TeamChanges {
  constructor(
    private readonly database: AccountsDatabase,
    private readonly table: Table,
    private readonly memberships: Memberships,
    private readonly invitations: Invitations,
  ) {
    database.exec(SCHEMA);
  }

  notePasswordReset(userId: string, workspace: string): void {
    const sql = `${NOTE} 'member.password_reset', ?, id, name, NULL, NULL FROM user WHERE id = ?`;
    this.database.run(sql, workspace, userId);
  }

  /** Tells the library of all that has been noted. Several processes may do so at once. */
  async settle(): Promise<void> {
    const oldest = () =>
      this.database.get<Note>('SELECT * FROM team_change ORDER BY rowid LIMIT 1');
    for (let note = oldest(); note; note = oldest()) {
      await this.#apply(note);
      this.database.run('DELETE FROM team_change WHERE id = ?', note.id);
    }
  }

  /** Also finds departures that left no note, as those under an older release did. */
  async reconcile(): Promise<void> {
    await this.settle();
    for (const workspace of this.memberships.organizations()) {
      const roster = this.memberships.membersOf(workspace).map(({ userId, name, email, role }) => ({
        id: userId,
        name,
        email,
        admin: role === 'admin',
      }));
      await noteRoster(this.table, workspace, roster, { exact: true });
      await stopFormerMembers(
        this.table,
        workspace,
        roster.map(({ id }) => id),
      );
    }
  }

  /** For notes that a full disk, or a command that was killed, has left behind. */
  keepSettling(): { close(): Promise<void> } {
    let round = Promise.resolve();
    const timer = setInterval(() => {
      round = this.settle().catch((error: unknown) => {
        if (error instanceof StorageFullError) return;
        log.error('A change to a team could not be carried out', { error });
      });
    }, RETRY_MS);
    return {
      close() {
        clearInterval(timer);
        return round;
      },
    };
  }

  /** Better Auth takes a viewer for a member. Someone who is only invited goes by their address. */
  async roleOf(workspace: string, id: string, role: string): Promise<string> {
    if (role !== 'member') return role;
    const terms = (await readMemberRow(this.table, workspace, id))?.data;
    return terms?.viewer ? 'viewer' : role;
  }

  async #apply(note: Note): Promise<void> {
    const { id, action, workspace, old_role: from, new_role: to } = note;
    const by = JSON.parse(note.actor) as Attribution;
    // A stored address may be too long for a row's key, and its note would hold up all the rest.
    const cut = (text: string) => text.slice(0, MAX_EMAIL_LENGTH);
    const email = this.memberships.emailOf(note.member_id)?.slice(0, MAX_EMAIL_LENGTH);
    const member = { id: cut(note.member_id), name: cut(note.member_name), email };
    const ends = ENDINGS.includes(action);
    if (ends || from === 'admin') {
      await this.database.under({ actor: by }, () =>
        this.invitations.withdrawFrom(member.id, workspace),
      );
    }
    const termsOf = action === 'member.joined' && email ? email : member.id;
    const changes = to
      ? [{ field: 'role', from, to: await this.roleOf(workspace, termsOf, to) }]
      : [];
    const change = { id, action, workspace, member, by, changes, exact: true };
    return ends ? stopMember(this.table, change) : logMemberChange(this.table, change);
  }
}
