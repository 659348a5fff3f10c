import {
  Archive,
  ArchiveRestore,
  FileSpreadsheet,
  History,
  Layers,
  Link2,
  Link2Off,
  ListChecks,
  type LucideIcon,
  Pencil,
  Replace,
  Trash2,
  Undo2,
  Upload,
} from 'lucide-react';
import type { ActivityEntry } from '#sdk/types';
import { formatCount } from '../../ui/format';
import { libraryPath } from '../assets/library-path';

type Kind = 'image' | 'collection' | 'share' | 'job';

export interface Deed {
  icon: LucideIcon;
  verb: string;
  /** The changes that the verb does not tell. */
  changes: ActivityEntry['changes'];
}

const DEEDS: Record<ActivityEntry['action'], [LucideIcon, string]> = {
  'image.uploaded': [Upload, 'uploaded'],
  'image.edited': [Pencil, 'edited'],
  'image.replaced': [Replace, 'replaced'],
  'image.version_restored': [History, 'restored a version of'],
  'image.deleted': [Trash2, 'deleted'],
  'collection.created': [Layers, 'created'],
  'collection.edited': [Layers, 'edited'],
  'collection.deleted': [Trash2, 'deleted'],
  'share.created': [Link2, 'created'],
  'share.edited': [Link2, 'changed'],
  'share.revoked': [Link2Off, 'revoked'],
  'job.edit': [ListChecks, 'made a bulk edit'],
  'job.import': [FileSpreadsheet, 'imported'],
  'job.undo': [Undo2, 'undid a bulk change'],
};

export const NOUNS = { image: 'image', collection: 'collection', share: 'link', job: 'job' };

export const kindOf = ({ action }: ActivityEntry): Kind => action.split('.')[0] as Kind;

export function deedOf({ action, changes }: ActivityEntry): Deed {
  const [first] = changes;
  if (changes.length === 1 && first?.field === 'archived') {
    const [icon, verb] = first.to ? [Archive, 'archived'] : [ArchiveRestore, 'restored'];
    return { icon, verb, changes: [] };
  }
  const [icon, verb] = DEEDS[action];
  return { icon, verb, changes };
}

/** Where its subject can be seen, unless this is what ended it. */
export function pathOf(entry: ActivityEntry): string | undefined {
  if (entry.action.endsWith('.deleted')) return undefined;
  const { id } = entry.subject;
  const paths = {
    image: `/assets/${id}`,
    collection: libraryPath({ collection: id }),
    share: '/shares',
    job: undefined,
  };
  return paths[kindOf(entry)];
}

/** "480 changed, 20 skipped". */
export function describeCounts(counts: NonNullable<ActivityEntry['counts']>): string {
  return (['changed', 'unchanged', 'skipped', 'failed'] as const)
    .filter((outcome) => outcome === 'changed' || counts[outcome] > 0)
    .map((outcome) => `${formatCount(counts[outcome])} ${outcome}`)
    .join(', ');
}
