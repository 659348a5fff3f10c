import type { Database } from '../sqlite/database';

export interface Invitation {
  /** The secret in the link. Addresses are unverified, so this is what admits. */
  id: string;
  email: string;
  role: string;
  status: string;
  expiresAt: string;
  organizationId: string;
  organizationName: string;
}

const SELECT = `
  SELECT invitation.id, email, role, status, expiresAt, organizationId, name AS organizationName
  FROM invitation JOIN organization ON organization.id = organizationId`;

/** Better Auth's invitations, as its API shows them neither to a visitor nor to a plain member. */
export class Invitations {
  constructor(private readonly database: Database) {}

  find(id: string): Invitation | undefined {
    return this.database.get(`${SELECT} WHERE invitation.id = ?`, id);
  }

  pendingIn(organizationId: string): Invitation[] {
    return this.database.all(
      `${SELECT} WHERE organizationId = ? AND status = 'pending' AND expiresAt > ?
       ORDER BY invitation.createdAt`,
      organizationId,
      new Date().toISOString(),
    );
  }

  /** Otherwise an admin could invite a second address of their own, and come back by it. */
  revokeThoseOfFormerAdmins(): void {
    this.database.run(
      `UPDATE invitation SET status = 'canceled'
       WHERE status = 'pending' AND (organizationId, inviterId) NOT IN
         (SELECT organizationId, userId FROM member WHERE role = 'admin')`,
    );
  }
}
