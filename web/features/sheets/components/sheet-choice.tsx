import { useState, type ReactNode } from 'react';
import { StillroomError } from '#sdk/error';
import { SelectField } from '../../../ui/select-field';
import type { Preview } from '../api/preview-import';
import { useImportOptions } from '../use-import-options';

/** For a workbook of several sheets. The server names them, with its reading or its refusal. */
export function SheetChoice({ job, error }: Preview): ReactNode {
  const { options, set } = useImportOptions();
  const workbook = job?.sheet?.workbook;
  const details = error instanceof StillroomError ? error.details : undefined;
  const told = workbook?.sheets ?? details?.find(({ field }) => field === 'sheet')?.choices;
  // Kept while the next sheet is read, and if that one is refused.
  const [names, setNames] = useState(told);
  if (told && !names) setNames(told);
  if (!names || (names.length < 2 && !options.sheet)) return null;

  const chosen = names.find((name) => name === (workbook?.sheet ?? options.sheet));
  return (
    <div className="grid gap-3 sm:grid-cols-3">
      <SelectField
        label="Sheet of the workbook"
        value={chosen ?? ''}
        onChange={(event) => set('sheet', event.target.value)}
      >
        {chosen === undefined && <option value="">Choose a sheet</option>}
        {names.map((name) => (
          <option key={name} value={name}>
            {name}
          </option>
        ))}
      </SelectField>
    </div>
  );
}
