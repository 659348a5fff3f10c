import { useId, type ReactNode } from 'react';
import { MAX_LABEL_LENGTH } from '#contract/limits';
import { formatCount } from '../../../ui/format';
import { TextField } from '../../../ui/text-field';
import { useDebouncedText } from '../../../ui/use-debounced-text';
import type { ValueControl } from './several-values';

interface Props {
  control: ValueControl;
  label: string;
  maxLength?: number;
  /** The values to suggest, with how many images each has. */
  counts?: Record<string, number>;
  onFocus?: () => void;
}

export function TextFilter({ control, counts = {}, ...field }: Props): ReactNode {
  const [text, setText] = useDebouncedText(control.value, control.type);
  const listId = useId();
  const suggestions = Object.entries(counts).sort(([, a], [, b]) => b - a);
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        if (text.trim()) control.keep(text.trim());
        setText('');
      }}
    >
      <TextField
        placeholder={control.hasOthers ? 'Add another' : 'Any'}
        autoComplete="off"
        maxLength={MAX_LABEL_LENGTH}
        {...field}
        list={suggestions.length > 0 ? listId : undefined}
        value={text}
        onChange={(event) => setText(event.target.value)}
      />
      <datalist id={listId}>
        {suggestions.map(([value, count]) => (
          <option key={value} value={value} label={`${value} (${formatCount(count)})`} />
        ))}
      </datalist>
    </form>
  );
}
