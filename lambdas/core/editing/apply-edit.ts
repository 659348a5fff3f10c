import type { Edit } from '#contract/edit';
import { METADATA_FIELDS, type MetadataField } from '#contract/metadata';
import { metadataOf, type AssetRecord } from '../assets/asset-record';
import {
  ARCHIVED,
  choicesOf,
  COLLECTION,
  TAG,
  tagChoice,
  withChoices,
  type Choices,
} from './choices';

/** Neither a file nor a model gives these, so emptying one leaves nothing to hide. */
const PEOPLE_ONLY: readonly MetadataField[] = [
  'product_sku',
  'product_variant',
  'position',
  'product_data',
  'domain',
  'license_expires',
];

function forget(choices: Choices, field: MetadataField): void {
  choices.delete(field);
  if (field !== 'tags') return;
  for (const name of choices.keys()) if (name.startsWith(TAG)) choices.delete(name);
}

function editFields(asset: AssetRecord, choices: Choices, edit: Edit): void {
  const shown = metadataOf(asset);
  for (const field of edit.reset ?? []) forget(choices, field);
  for (const field of METADATA_FIELDS) {
    const value = edit[field];
    const isEmpty = shown[field] === undefined || (field === 'tags' && shown.tags?.length === 0);
    if (value === undefined || (value === null && isEmpty)) continue;
    forget(choices, field);
    if (value !== null || !PEOPLE_ONLY.includes(field)) choices.set(field, value);
  }
}

/** Single tags lie over the list beneath, so a model's later tags still join a person's. */
function editTags(asset: AssetRecord, choices: Choices, edit: Edit): void {
  const plain = { ...withChoices(asset, choices), addedTags: undefined, removedTags: undefined };
  const beneath = new Set(metadataOf(plain).tags?.map(tagChoice));
  for (const name of edit.remove_tags?.map(tagChoice) ?? []) {
    if (beneath.has(name)) choices.set(name, null);
    else if (choices.get(name) !== null) choices.delete(name);
  }
  for (const tag of edit.add_tags ?? []) {
    const name = tagChoice(tag);
    if (beneath.has(name) && plain.typed.tags) choices.delete(name);
    else if (!choices.get(name)) choices.set(name, tag);
  }
}

/** The image as it would be after the edit. */
export function applyEdit<Asset extends AssetRecord>(asset: Asset, edit: Edit): Asset {
  const choices = choicesOf(asset);
  editFields(asset, choices, edit);
  editTags(asset, choices, edit);
  for (const id of edit.remove_collections ?? []) choices.delete(COLLECTION + id);
  for (const id of edit.add_collections ?? []) choices.set(COLLECTION + id, true);
  if (edit.archived) choices.set(ARCHIVED, true);
  if (edit.archived === false) choices.delete(ARCHIVED);
  return withChoices(asset, choices);
}
