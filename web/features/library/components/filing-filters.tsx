import { useState, type ReactNode } from 'react';
import { LoadError } from '../../../ui/load-error';
import { SelectField } from '../../../ui/select-field';
import { useUploaders } from '../../assets/api/list-uploaders';
import { CollectionSelect } from '../../collections/components/collection-select';
import { useActorName } from '../../team/components/actor';
import { useTagCounts } from '../api/count-tags';
import { FilterFields } from './filter-section';
import { SeveralValues, type ValueControl } from './several-values';
import { TextFilter } from './text-filter';

const UPLOADER_KINDS = { member: 'People', link: 'Share links', key: 'API keys' };

function TagFilter(control: ValueControl) {
  const [wanted, setWanted] = useState(false);
  const counts = useTagCounts(control.value, wanted);
  return (
    <TextFilter control={control} label="Tag" counts={counts} onFocus={() => setWanted(true)} />
  );
}

function UploaderFilter({ value: chosen, hasOthers, choose }: ValueControl) {
  const { data: uploaders = [], error, isPending, refetch } = useUploaders();
  const nameOf = useActorName();
  const unlisted = chosen && !uploaders.some(({ id }) => id === chosen);

  return (
    <>
      <SelectField
        label="Uploaded by"
        value={chosen}
        onChange={(event) => choose(event.target.value)}
      >
        <option value="">{hasOthers ? 'Add another' : 'Anyone'}</option>
        {Object.entries(UPLOADER_KINDS).map(([kind, label]) => {
          const options = uploaders
            .filter((uploader) => uploader.kind === kind)
            .map((uploader) => (
              <option key={uploader.id} value={uploader.id}>
                {nameOf(uploader)}
              </option>
            ));
          return (
            options.length > 0 && (
              <optgroup key={kind} label={label}>
                {options}
              </optgroup>
            )
          );
        })}
        {unlisted && <option value={chosen}>{isPending ? 'Loading...' : 'Unknown'}</option>}
      </SelectField>
      {error && <LoadError error={error} retry={refetch} />}
    </>
  );
}

export function FilingFilters(): ReactNode {
  return (
    <FilterFields>
      <SeveralValues name="collection" noun="collection">
        {({ value, hasOthers, choose }) => (
          <CollectionSelect
            label="Collection"
            noneLabel={hasOthers ? 'Add another' : 'Any'}
            value={value || undefined}
            onChange={(id) => choose(id ?? '')}
          />
        )}
      </SeveralValues>
      <SeveralValues name="tag" noun="tag">
        {(control) => <TagFilter {...control} />}
      </SeveralValues>
      <SeveralValues name="uploaded_by" noun="uploader">
        {(control) => <UploaderFilter {...control} />}
      </SeveralValues>
    </FilterFields>
  );
}
