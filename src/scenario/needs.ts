import { z } from 'zod';
import { LIMITS } from '../base/limits.ts';
import { InputError } from '../base/problems.ts';
import { isRecord, nameKey, quoted } from '../base/text.ts';
import { checked } from './document.ts';
import { nameField, numberField, textField, withFieldNames } from './fields.ts';
import { jsonDocument } from './json.ts';
import shipped from './shipped-needs.json' with { type: 'json' };
import type { Need, SourceFile } from './types.ts';

export const needShape = {
  name: nameField('Give the need a name, such as "fullness"').describe('What the bar is called.'),
  start_value: numberField(0, 10).describe('Where the need starts, from 0 (unmet) to 10 (full).'),
  unsatisfied_adjective: textField('Say what someone is when it runs low, such as "hungry"').describe(
    'What someone is when the need runs low: "hungry".',
  ),
  action: textField('Say what meets the need, such as "eating food"').describe('What meets the need: "eating food".'),
  decline_likelihood_per_time_step: numberField(0, 1, 'Write a chance from 0 to 1: 5% is 0.05').describe(
    'The chance, from 0 to 1, of falling by 1 in a quarter of an hour that does not meet the need.',
  ),
};

const needSchema = z.preprocess(
  withFieldNames(Object.keys(needShape)),
  z.object(
    { ...needShape, help: z.unknown().optional().describe('A note for readers. It is ignored.') },
    `Write an object with ${Object.keys(needShape).join(', ')}`,
  ),
);
export type NeedFields = Omit<z.output<typeof needSchema>, 'help'>;

/** `{"fun": 3}` and `{"fun": {...}}` as the list that the original's format has. */
export function asNeedList(value: unknown): unknown {
  if (!isRecord(value)) return value;
  return Object.entries(value).map(([name, need]) =>
    isRecord(need) ? { name, ...need } : { name, start_value: need },
  );
}

const LIST_FIX = 'Write {"basic_needs": [...]} with an object for each need, as in default_agent_config.json';

export const needsFileSchema = z.preprocess(
  (value) => withFieldNames(['basic_needs'])(Array.isArray(value) ? { basic_needs: value } : value),
  z.looseObject(
    {
      basic_needs: z
        .preprocess(asNeedList, z.array(needSchema, LIST_FIX).max(LIMITS.needs, `The limit is ${LIMITS.needs} needs`))
        .describe('The needs that everyone has. Add and remove them freely.'),
    },
    LIST_FIX,
  ),
);

function needFrom(fields: NeedFields): Need {
  const likelihood = fields.decline_likelihood_per_time_step;
  return {
    name: fields.name,
    start: fields.start_value,
    adjective: fields.unsatisfied_adjective,
    action: fields.action,
    decline: { lifelike: likelihood, paper: likelihood },
  };
}

/**
 * The two shipped files, from a copy that `npm run schemas` makes: the files themselves are the user's to edit,
 * and a slip in one must give a message, not a program that fails to start.
 */
export function defaultNeeds(): Need[] {
  return shipped.lifelike.map(needFrom).map((need) => {
    const paper = shipped.paper.find(({ name }) => name === need.name)?.decline_likelihood_per_time_step;
    return { ...need, decline: { ...need.decline, paper: paper ?? need.decline.paper } };
  });
}

/** A user's own file is obeyed exactly under both rule sets. The shipped default, unchanged, is not their own. */
export function readNeeds(file: SourceFile): Need[] {
  const document = jsonDocument(file);
  const needs = checked(document, needsFileSchema).basic_needs.map(needFrom);
  const keys = needs.map(({ name }) => nameKey(name));
  const problems = needs.flatMap(({ name }, index) =>
    keys.indexOf(nameKey(name)) === index
      ? []
      : {
          ...document.at(['basic_needs', index]),
          problem: `two needs are called ${quoted(name)}`,
          fix: 'Rename or remove one',
        },
  );
  if (problems.length > 0) throw new InputError(problems);
  return JSON.stringify(needs) === JSON.stringify(shipped.lifelike.map(needFrom)) ? defaultNeeds() : needs;
}
