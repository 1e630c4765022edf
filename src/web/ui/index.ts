export { personColour } from '../../town/portrait.ts';
export { Button, FileButton, IconButton } from './Button.tsx';
export { classes } from './classes.ts';
export { EMOTION_COLOURS, needColour } from './colours.ts';
export { Dialog } from './Dialog.tsx';
export { download, fileStem } from './download.ts';
export { Checkbox, type Choice, Field, NumberField, Segmented, Select, TextArea, TextField } from './Field.tsx';
export {
  bytesText,
  capitalised,
  counted,
  dateText,
  listText,
  messageOf,
  momentText,
  placeText,
  timeText,
} from './format.ts';
export { Menu } from './Menu.tsx';
export type { MenuItem } from './MenuList.tsx';
export { Mark, NeedIcon, Trend } from './marks.tsx';
export { EmptyState, Loading, Notice, Spinner, type Tone, Upshot } from './Notice.tsx';
export { EmotionChip, Portrait } from './Portrait.tsx';
export { SearchSelect } from './SearchSelect.tsx';
export { Slider } from './Slider.tsx';
export { Tabs } from './Tabs.tsx';
export { useJob } from './use-job.ts';
