import { extname } from 'node:path';
import { UsageError } from '../command-error';
import { exportSheet, type SheetExportOptions } from './export-sheet';
import { givenFilters } from './filter-options';
import { exportWorkspace, type WorkspaceExportOptions } from './workspace/export-workspace';

export const EXPORT_FORMATS = ['workspace', 'csv', 'xlsx'] as const;

type Format = (typeof EXPORT_FORMATS)[number];

type ExportOptions = SheetExportOptions & WorkspaceExportOptions & { format?: Format };

/** Whoever names out.ods does not mean a folder. */
function impliedFormat(target: string): Format {
  const extension = /[\\/]$/.test(target) ? '' : extname(target);
  if (extension.toLowerCase() === '.csv') return 'csv';
  if (extension.toLowerCase() === '.xlsx') return 'xlsx';
  if (target !== '-' && !/^\.[a-z]/i.test(extension)) return 'workspace';
  throw new UsageError(
    'Say what to export: name a folder for the whole workspace, or a file that ends in .csv or .xlsx, ' +
      'or pass --format csv.',
  );
}

export function runExport(target: string, options: ExportOptions): Promise<void> {
  const format = options.format ?? impliedFormat(target);
  if (format !== 'workspace') return exportSheet(target, format, options);
  if (target === '-') throw new UsageError('Name a folder to export the workspace to.');
  if (options.search ?? Object.keys(givenFilters(options)).length > 0) {
    throw new UsageError(
      'A folder gets the whole workspace. Filters are for a .csv or .xlsx file.',
    );
  }
  return exportWorkspace(target, options);
}
