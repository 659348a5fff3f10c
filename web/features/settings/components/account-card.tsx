import type { ReactNode } from 'react';
import { Card } from '../../../ui/card';
import { Fact, Facts } from '../../../ui/facts';
import { useSession } from '../../identity/identity';

export function AccountCard(): ReactNode {
  const { user } = useSession();
  return (
    <Card title="Account Settings">
      <Facts>
        <Fact label="Email">{user.email}</Fact>
        <Fact label="User ID">
          <code className="text-xs">{user.id}</code>
        </Fact>
      </Facts>
    </Card>
  );
}
