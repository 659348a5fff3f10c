import { randomToken } from '#core/random-token';
import type { Database } from '../sqlite/database';

const SCHEMA = `
  CREATE TABLE IF NOT EXISTS awaited_owner (
    email           TEXT NOT NULL,
    organization_id TEXT NOT NULL REFERENCES organization (id) ON DELETE CASCADE,
    PRIMARY KEY (email, organization_id)
  )`;

/** Ids look like Clerk's, so that a workspace's id says what kind it is. */
export function newId(model: string): string {
  return `${model === 'organization' ? 'org' : model}_${randomToken()}`;
}

export interface Member {
  id: string;
  userId: string;
  name: string;
  email: string;
  role: string;
}

/** What the host needs of Better Auth's tables that its API offers only to a signed-in person. */
export class Memberships {
  constructor(private readonly database: Database) {
    database.exec(SCHEMA);
  }

  /** The `o` claim of a Clerk token, or undefined if the person is not a member. */
  claimFor(
    userId: string,
    organizationId: string,
  ): { id: string; slg: string; rol: string } | undefined {
    return this.database.get(
      `SELECT organization.id, slug AS slg, role AS rol
       FROM member JOIN organization ON organization.id = organizationId
       WHERE userId = ? AND organizationId = ?`,
      userId,
      organizationId,
    );
  }

  membersOf(organizationId: string): Member[] {
    return this.database.all(
      `SELECT member.id, userId, name, email, role FROM member JOIN user ON user.id = userId
       WHERE organizationId = ? ORDER BY member.createdAt`,
      organizationId,
    );
  }

  /** Gives the organisation's id. */
  findOrCreateOrganization(slug: string): string {
    return this.database.durableTransaction(() => {
      const found = this.database.get<{ id: string }>(
        'SELECT id FROM organization WHERE slug = ?',
        slug,
      );
      if (found) return found.id;
      const id = newId('organization');
      const sql = 'INSERT INTO organization (id, name, slug, createdAt) VALUES (?, ?, ?, ?)';
      this.database.run(sql, id, slug, slug, new Date().toISOString());
      return id;
    });
  }

  /** Makes this person an admin: now, or else when they sign up. Gives whether it was now. */
  appointOwner(organizationId: string, email: string): boolean {
    const address = email.toLowerCase();
    this.database.run('INSERT OR IGNORE INTO awaited_owner VALUES (?, ?)', address, organizationId);
    const user = this.database.get<{ id: string }>('SELECT id FROM user WHERE email = ?', address);
    if (user) this.welcome({ id: user.id, email: address });
    return user !== undefined;
  }

  /** Whether an appointment awaits this address. */
  awaits(email: string): boolean {
    return this.database.get('SELECT 1 FROM awaited_owner WHERE email = ?', email) !== undefined;
  }

  /** Takes up whatever appointments await this person. */
  welcome(user: { id: string; email: string }): void {
    const awaited = this.database.all<{ id: string }>(
      'SELECT organization_id AS id FROM awaited_owner WHERE email = ?',
      user.email,
    );
    for (const { id } of awaited) {
      const promote = "UPDATE member SET role = 'admin' WHERE organizationId = ? AND userId = ?";
      const join = `INSERT INTO member (id, organizationId, userId, role, createdAt)
                    VALUES (?, ?, ?, 'admin', ?)`;
      // Accepting an invitation afterwards would make them a member twice over.
      const settle = `UPDATE invitation SET status = 'accepted'
                      WHERE organizationId = ? AND email = ? AND status = 'pending'`;
      this.database.run(settle, id, user.email);
      if (this.database.run(promote, id, user.id) > 0) continue;
      this.database.run(join, newId('member'), id, user.id, new Date().toISOString());
    }
    this.database.run('DELETE FROM awaited_owner WHERE email = ?', user.email);
  }
}
