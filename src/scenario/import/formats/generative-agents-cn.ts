// https://github.com/x-glacier/GenerativeAgentsCN: one agent.json for each person.
import { isRecord, recordIn } from '../../../base/text.ts';
import { eachFile, type Format, fieldsOf, textsIn } from '../format.ts';
import { addKnownPlaces, addVillager } from '../smallville.ts';

export const generativeAgentsCn: Format = {
  name: 'a GenerativeAgentsCN agent',
  claims: (file) => isRecord(fieldsOf(file).scratch) && 'name' in fieldsOf(file),
  read: eachFile((file, cast) => {
    const { name, currently, scratch, spatial } = fieldsOf(file);
    const { tree, address } = recordIn(spatial);
    addKnownPlaces(cast, tree);
    addVillager(
      cast,
      { file: file.name },
      { ...recordIn(scratch), name, currently },
      textsIn(recordIn(address).living_area),
    );
  }),
};
