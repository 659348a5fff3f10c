import { Logger } from '@aws-lambda-powertools/logger';

/**
 * One JSON object a line. Requests overlap on one machine, so each entry names its own id.
 * POWERTOOLS_LOG_LEVEL=info adds a line for every request, which is the default only on Lambda.
 */
export const log = new Logger({
  serviceName: 'stillroom',
  logLevel:
    (process.env.POWERTOOLS_LOG_LEVEL ?? process.env.AWS_LAMBDA_FUNCTION_NAME) ? undefined : 'WARN',
});
