import { MAX_LAMBDA_FILE_BYTES } from '#contract/limits';
import type { Settings } from '#core/ports';

const LAMBDA_RESPONSE_BYTES = 6 * 1024 * 1024;
/** The status, the headers and the JSON around the body. */
const ENVELOPE_BYTES = 16 * 1024;
const BYTES_PER_BASE64_CHARACTER = 3 / 4;

export default (): Settings => ({
  maxMultipartBytes: MAX_LAMBDA_FILE_BYTES,
  maxInlineBytes: (LAMBDA_RESPONSE_BYTES - ENVELOPE_BYTES) * BYTES_PER_BASE64_CHARACTER,
});
