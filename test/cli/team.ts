import { randomUUID } from 'node:crypto';
import { expect } from '@jest/globals';
import { Person } from '../support/person';

export const newAddress = () => `${randomUUID()}@example.com`;

/** An organisation on local sign-in, and the admin who founded it. */
export async function foundTeam(admin: Person) {
  const slug = randomUUID();
  const organizationId = (await admin.auth('/organization/create', { name: 'Loom', slug })).body.id;

  const change = (person: Person, action: string, body: object = {}) =>
    person.auth(`/organization/${action}`, { organizationId, ...body });
  const list = (person: Person, what: 'members' | 'invitations') =>
    person.auth(`/team/${what}?organizationId=${organizationId}`);

  /** Gives the secret of the link. */
  async function invite(email: string, role = 'member', by = admin): Promise<string> {
    const { status, body } = await change(by, 'invite-member', { email, role });
    expect(status).toBe(200);
    return body.id;
  }

  async function add(role = 'member') {
    const email = newAddress();
    const person = await Person.signUp(admin.url, email);
    const invitationId = await invite(email, role);
    const { body } = await change(person, 'accept-invitation', { invitationId });
    return { person, email, memberId: body.member.id as string };
  }

  const [{ id: adminId }] = (await list(admin, 'members')).body;
  return { admin, adminId, organizationId, slug, change, list, invite, add };
}
