import { useQueryClient } from '@tanstack/react-query';
import { Inbox, X } from 'lucide-react';
import { Dialog } from 'radix-ui';
import type { ReactNode } from 'react';
import type { Webhook } from '#sdk/types';
import { Button, IconButton } from '../../../ui/button';
import { EmptyState } from '../../../ui/empty-state';
import { LoadError } from '../../../ui/load-error';
import { Modal } from '../../../ui/modal';
import { Spinner } from '../../../ui/spinner';
import { useDeliveries } from '../api/list-deliveries';
import { WEBHOOKS_KEY } from '../api/list-webhooks';
import { DeliveryRow } from './delivery-row';

interface Props {
  webhook: Webhook;
  onClose: () => void;
}

export function DeliveryLog({ webhook, onClose }: Props): ReactNode {
  const cache = useQueryClient();
  const log = useDeliveries(webhook.id);
  const { data: deliveries, error, fetchNextPage, refetch } = log;

  function close() {
    // An answer of 410 may have switched the webhook off meanwhile.
    void cache.invalidateQueries({ queryKey: WEBHOOKS_KEY, exact: true });
    onClose();
  }

  return (
    <Modal
      described
      onClose={close}
      className="inset-x-4 top-[4dvh] mx-auto flex max-h-[92dvh] max-w-2xl flex-col rounded-2xl border bg-raised"
    >
      <div className="flex items-start gap-2 border-b py-4 pr-3 pl-4 sm:pl-6">
        <div className="min-w-0 flex-1">
          <Dialog.Title className="text-base font-semibold">Deliveries</Dialog.Title>
          <Dialog.Description className="line-clamp-2 wrap-anywhere text-muted">
            The last 30 days, to {webhook.url}
          </Dialog.Description>
        </div>
        <IconButton icon={X} label="Close" onClick={close} />
      </div>
      <div className="space-y-3 overflow-y-auto p-4 sm:px-6">
        {!deliveries && !error && (
          <div
            role="status"
            aria-label="Loading deliveries"
            className="grid h-24 place-items-center"
          >
            <Spinner />
          </div>
        )}
        {deliveries?.length === 0 && (
          <EmptyState
            icon={Inbox}
            title="Nothing has been sent yet"
            detail="Upload an image or send a test, and it will show here"
          />
        )}
        {deliveries && deliveries.length > 0 && (
          <ul aria-label="Deliveries" className="space-y-2">
            {deliveries.map((delivery) => (
              <DeliveryRow key={delivery.id} webhook={webhook} delivery={delivery} />
            ))}
          </ul>
        )}
        {error && (
          <LoadError error={error} retry={log.isFetchNextPageError ? fetchNextPage : refetch} />
        )}
        {log.hasNextPage && !error && (
          <div className="flex justify-center">
            <Button size="small" onClick={() => void fetchNextPage()}>
              {log.isFetchingNextPage && <Spinner />}
              Show earlier
            </Button>
          </div>
        )}
      </div>
    </Modal>
  );
}
