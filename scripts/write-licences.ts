import { readFileSync, writeFileSync } from 'node:fs';
import { LICENCES_PAGE, LIST_HEADING, packageList } from './licences';

const [written = ''] = readFileSync(LICENCES_PAGE, 'utf8').split(LIST_HEADING);
writeFileSync(LICENCES_PAGE, written + LIST_HEADING + packageList());
