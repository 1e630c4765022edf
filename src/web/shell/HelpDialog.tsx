import type { ReactNode } from 'react';
import { closeDialog } from '../store/index.ts';
import { Dialog } from '../ui/index.ts';
import { SHORTCUTS } from './shortcuts.ts';

const KEYS = [
  ...SHORTCUTS.map(({ key, shown, does }) => ({ key: shown ?? key, does })),
  { key: '← ↑ ↓ →', does: 'Pan the map' },
  { key: '+ −', does: 'Zoom the map' },
];

export default function HelpDialog(): ReactNode {
  return (
    <Dialog title="How the town works" isLight onClose={closeDialog}>
      <p>
        Each person plans the day at dawn and lives it in ticks of 15 minutes. What they do meets their needs, and the
        rest decay. A low need or a strong emotion makes them change the plan. People in one room may talk, pass on
        news, invite one another, and grow closer or fall out.
      </p>
      <ul className="help-list">
        <li>
          <strong>Watch.</strong> Click a person to follow them. The bars on their card are their needs, from 0 to 10,
          and 3 or less is low.
        </li>
        <li>
          <strong>Make it yours.</strong> The pencil on a card edits that person. Or start with your household, under
          World, and share the town as a link.
        </li>
        <li>
          <strong>Ask why.</strong> Click almost anything on a card, or read the day’s Story.
        </li>
        <li>
          <strong>Step in.</strong> Steer a person, say something to them, announce an event, or plant a rumour, a goal
          or a gathering.
        </li>
        <li>
          <strong>Move in.</strong> Live here yourself: go places, talk, host a dinner, and see what people make of you.
        </li>
        <li>
          <strong>Ask what if.</strong> Drag the timeline back, fork, change something, and compare.
        </li>
        <li>
          <strong>Change the mind.</strong> People follow built-in rules until you connect a language model.
        </li>
      </ul>
      <h3>Keys</h3>
      <dl className="keys">
        {KEYS.map(({ key, does }) => (
          <div key={key}>
            <dt>
              <kbd>{key}</kbd>
            </dt>
            <dd>{does}</dd>
          </div>
        ))}
      </dl>
      <p className="small muted">
        After <cite>Humanoid Agents: Platform for Simulating Human-like Generative Agents</cite> (Wang, Chiu and Chiu,
        2023). Where your device has no emoji, they are Twemoji, by Twitter and other contributors (CC BY 4.0). Runs are
        saved in this browser alone.
      </p>
    </Dialog>
  );
}
