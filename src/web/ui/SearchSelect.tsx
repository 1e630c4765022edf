import { type ComponentProps, type ReactNode, useState } from 'react';
import { classes } from './classes.ts';
import { type Choice, Select, TextField } from './Field.tsx';
import { counted } from './format.ts';
import { hasWords } from './search.ts';

const MOST_WITHOUT_SEARCH = 30;
const BY_LABEL = new Intl.Collator('en', { numeric: true });

interface SearchSelectProps extends Omit<ComponentProps<typeof Select<string>>, 'options'> {
  options: readonly string[];
  /** The choice of none, which stays first. */
  none?: string;
}

/** In order, and only those that hold every word. What is chosen always stays, so that a search changes nothing. */
export const optionsFound = (options: readonly string[], search: string, chosen: string): string[] =>
  options.filter((option) => option === chosen || hasWords(option, search)).sort(BY_LABEL.compare);

/** One of a town's people or places. A long list gets a search box. */
export function SearchSelect({ options, none, className, ...rest }: SearchSelectProps): ReactNode {
  const [search, setSearch] = useState('');
  const found = optionsFound(options, search, rest.value);
  const first: Choice<string>[] = none === undefined ? [] : [{ value: '', label: none }];
  if (options.length <= MOST_WITHOUT_SEARCH)
    return <Select {...rest} className={className} options={[...first, ...found]} />;
  const matches = found.filter((option) => hasWords(option, search));
  const choose = (): void => {
    if (search && matches[0] !== undefined) rest.onChange(matches[0]);
  };
  return (
    <div className={classes('search-select', className)}>
      <Select {...rest} options={[...first, ...found]} />
      <TextField
        type="search"
        label={`Search: ${rest.label}`}
        hideLabel
        placeholder="Search this list"
        hint={
          search &&
          (matches[0] === undefined
            ? 'Nothing matches.'
            : `${counted(matches.length, 'match', 'matches')}. Enter picks ${matches[0]}.`)
        }
        value={search}
        onChange={setSearch}
        onKeyDown={(event) => {
          if (event.key !== 'Enter' || event.nativeEvent.isComposing) return;
          event.preventDefault();
          choose();
        }}
      />
    </div>
  );
}
