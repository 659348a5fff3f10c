import { createUrlImport } from '#contract/routes/jobs';
import { presentJob } from '#core/features/jobs/list-jobs';
import { withSheet } from '#core/features/sheets/unpack-sheet';
import { startUrlImport } from '#core/pipelines/url-import/start-url-import';
import { endpoint } from '../../http/endpoint';
import { readForm } from '../../http/read-form';

export default endpoint(createUrlImport, ['table'], async (ports, { caller, event, origin }) => {
  const { bytes, fields } = await readForm(event, createUrlImport.form);
  return presentJob(
    await withSheet(caller.workspace, bytes, (sheet) =>
      startUrlImport(ports, caller, sheet, fields, origin),
    ),
  );
});
