import { log } from '#core/base/log';
import { ModelRefusalError, ModelUnavailableError, type Absence } from '#core/base/ports/models';
import { HOLD_UPS } from '#core/library/assets/hold-ups';

const OUT_OF_REACH = ['AccessDeniedException', 'ResourceNotFoundException'];

/** Bedrock calls these validation errors too, though no other input would fare better. */
const WRONG_MODEL =
  /model identifier|on-demand throughput|inference profile|operation not allowed|model (doesn.t|does not) support/i;

const BUSY = [
  'ThrottlingException',
  'ServiceUnavailableException',
  'ModelNotReadyException',
  'ServiceQuotaExceededException',
];

/** A quota of zero arrives as throttling too: "Too many tokens per day, please wait…". */
const DAILY = /per day|daily/i;

function absenceOf({ name, message }: Error): Absence | undefined {
  if (OUT_OF_REACH.includes(name)) return 'denied';
  if (name === 'ValidationException') return WRONG_MODEL.test(message) ? 'denied' : undefined;
  if (!BUSY.includes(name)) return undefined;
  return DAILY.test(message) ? 'quota' : 'busy';
}

/** Says in the port's terms what Bedrock's error means. Bedrock's own words go to the log. */
export function modelError(model: string, error: unknown): unknown {
  if (!(error instanceof Error)) return error;
  const absence = absenceOf(error);
  if (absence) {
    log[absence === 'busy' ? 'warn' : 'error'](HOLD_UPS[absence], { model, error });
    return new ModelUnavailableError(error.message, { cause: error, absence });
  }
  const refused = error instanceof ModelRefusalError;
  if (!refused && error.name !== 'ValidationException') return error;
  log.warn('The model refused its input', { model, error });
  return refused ? error : new ModelRefusalError(error.message, { cause: error });
}
