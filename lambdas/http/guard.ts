import type { MiddlewareObj } from '@middy/core';
import type { APIGatewayProxyEvent } from 'aws-lambda';
import type { Permission } from '#contract/permissions';
import { requirePermission } from '#core/access/caller';
import { spendRequest, type Allowance } from '#core/keys/spend-request';
import type { Table } from '#core/ports/table';
import { PublicError } from '#core/public-error';
import { addHeaders } from './answer';
import { callerOf } from './gateway-context';
import type { HttpResponse } from './responses';

function overLimit({ limit, resetsAt }: Allowance): PublicError {
  const retryAfterSeconds = Math.max(1, Math.ceil(resetsAt - Date.now() / 1000));
  const message = `This API key has used its ${limit} requests for this hour.`;
  return new PublicError('RATE_LIMITED', message, { retryAfterSeconds });
}

/** Counts a key's request against its hourly limit, then checks the route's permission. */
export function guard(
  table: Table,
  permission: Permission,
): MiddlewareObj<APIGatewayProxyEvent, HttpResponse> {
  return {
    async before(request) {
      const caller = callerOf(request.event);
      if (caller.kind === 'key') {
        const allowance = await spendRequest(table, caller);
        addHeaders(request, {
          'x-ratelimit-limit': String(allowance.limit),
          'x-ratelimit-remaining': String(allowance.remaining),
          'x-ratelimit-reset': String(allowance.resetsAt),
        });
        if (!allowance.granted) throw overLimit(allowance);
      }
      requirePermission(caller, permission);
    },
  };
}
