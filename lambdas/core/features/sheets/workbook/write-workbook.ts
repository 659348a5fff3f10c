import { PassThrough, Writable } from 'node:stream';
import { ReadableStream } from 'node:stream/web';
import { TextReader, ZipWriter } from '@zip.js/zip.js/lib/zip-core-native.js';
import { dateToSerial } from 'numfmt';
import type { FieldType } from '#contract/fields';
import { columnLetter } from '../phrases';
import { escapeText } from './cell-escapes';

export interface WorkbookColumn {
  header: string;
  type: FieldType;
}

const SCHEMAS = 'http://schemas.openxmlformats.org';
const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`;
const MAIN = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;
const TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml';
const PROLOG = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';

/** Their places in `cellXfs`. A column has its style too, so that 00123 typed into it stays so. */
const STYLES = { number: 0, text: 1, date: 2, header: 3 };
/** Spreadsheets disagree about the days before March 1900. */
const DAY = /^(19[1-9]|[2-9]\d\d)\d-\d\d-\d\d$/;

const relationships = (targets: Record<string, string>): string =>
  `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${Object.entries(targets)
    .map(
      ([kind, to], at) =>
        `<Relationship Id="rId${at + 1}" Type="${RELATIONS}/${kind}" Target="${to}"/>`,
    )
    .join('')}</Relationships>`;

const style = (format: number, font = 0): string =>
  `<xf numFmtId="${format}" fontId="${font}" fillId="0" borderId="0" xfId="0" applyNumberFormat="1" applyFont="1"/>`;

const FIXED_PARTS = {
  '[Content_Types].xml': `<Types xmlns="${SCHEMAS}/package/2006/content-types">
<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
<Default Extension="xml" ContentType="application/xml"/>
<Override PartName="/xl/workbook.xml" ContentType="${TYPE}.sheet.main+xml"/>
<Override PartName="/xl/worksheets/sheet1.xml" ContentType="${TYPE}.worksheet+xml"/>
<Override PartName="/xl/styles.xml" ContentType="${TYPE}.styles+xml"/>
</Types>`,
  '_rels/.rels': relationships({ officeDocument: 'xl/workbook.xml' }),
  'xl/_rels/workbook.xml.rels': relationships({
    worksheet: 'worksheets/sheet1.xml',
    styles: 'styles.xml',
  }),
  'xl/workbook.xml': `<workbook ${MAIN} xmlns:r="${RELATIONS}">
<bookViews><workbookView/></bookViews>
<sheets><sheet name="Images" sheetId="1" r:id="rId1"/></sheets>
</workbook>`,
  'xl/styles.xml': `<styleSheet ${MAIN}>
<numFmts><numFmt numFmtId="164" formatCode="yyyy\\-mm\\-dd"/></numFmts>
<fonts><font><sz val="11"/><name val="Calibri"/></font><font><b/><sz val="11"/><name val="Calibri"/></font></fonts>
<fills><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>
<borders><border/></borders>
<cellStyleXfs><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>
<cellXfs>${style(0)}${style(49)}${style(164)}${style(49, 1)}</cellXfs>
<cellStyles><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>
</styleSheet>`,
};

function styleOf(type: FieldType): number {
  if (type === 'date' || type === 'moment') return STYLES.date;
  return type === 'number' ? STYLES.number : STYLES.text;
}

/** A number, a day or a text, and never a formula. */
function cellXml(place: string, text: string, wanted: number): string {
  if (text === '') return '';
  if (wanted === STYLES.number) return `<c r="${place}" s="${wanted}"><v>${Number(text)}</v></c>`;
  if (wanted === STYLES.date && DAY.test(text)) {
    return `<c r="${place}" s="${wanted}"><v>${dateToSerial(text.split('-').map(Number))}</v></c>`;
  }
  const used = wanted === STYLES.header ? wanted : STYLES.text;
  return `<c r="${place}" s="${used}" t="inlineStr"><is><t xml:space="preserve">${escapeText(text)}</t></is></c>`;
}

async function* worksheetXml(
  columns: WorkbookColumn[],
  pages: AsyncIterable<string[][]>,
): AsyncGenerator<Uint8Array> {
  const styles = columns.map(({ type }) => styleOf(type));
  const widths = columns.map(({ type }, at) => {
    const width = type === 'paragraph' || type === 'tags' ? 40 : 20;
    return `<col min="${at + 1}" max="${at + 1}" width="${width}" customWidth="1" style="${styleOf(type)}"/>`;
  });
  let row = 0;
  function rowXml(cells: string[]): string {
    row++;
    const xml = cells.map((text, at) =>
      cellXml(`${columnLetter(at)}${row}`, text, (row > 1 ? styles[at] : null) ?? STYLES.header),
    );
    return `<row r="${row}">${xml.join('')}</row>`;
  }

  yield Buffer.from(`${PROLOG}<worksheet ${MAIN}>
<sheetViews><sheetView workbookViewId="0"><pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews>
<cols>${widths.join('')}</cols>
<sheetData>${rowXml(columns.map(({ header }) => header))}`);
  for await (const page of pages) yield Buffer.from(page.map(rowXml).join(''));
  yield Buffer.from('</sheetData></worksheet>');
}

/** An .xlsx of one sheet, written as its rows come. */
export function writeWorkbook(
  columns: WorkbookColumn[],
  pages: AsyncIterable<string[][]>,
): AsyncIterable<Uint8Array> {
  const output = new PassThrough();
  async function write(): Promise<void> {
    // Not every spreadsheet opens ZIP64, which a part of unknown length would otherwise get.
    const options = { useWebWorkers: false, zip64: false, preventClose: true };
    const zip = new ZipWriter(Writable.toWeb(output), options);
    for (const [path, xml] of Object.entries(FIXED_PARTS)) {
      await zip.add(path, new TextReader(PROLOG + xml));
    }
    await zip.add('xl/worksheets/sheet1.xml', ReadableStream.from(worksheetXml(columns, pages)));
    await zip.close();
    output.end();
  }
  write().catch((error: unknown) => output.destroy(error as Error));
  return output;
}
