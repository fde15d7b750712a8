import type { Recording } from '../../engine/run/recording';
import type { View } from '../../engine/view';
import { heading } from '../run-words';
import { packLine, readings, sentence } from './describe';
import { endLines } from './ending';
import { eventLines, placeLines } from './report';

/** A run as prose, a move at a time, from that move on. */
export function* story(recording: Recording, from: number): Generator<string[]> {
  yield [`${heading(recording.setup)}, played by ${recording.setup.name}`];
  let before: View | undefined;
  for (const [move, view] of recording.views(from)) {
    const events = recording.eventsAt(move);
    yield [
      ...(move > 0 ? [`Move ${move}: ${recording.commandAt(move)}`] : []),
      ...[
        ...eventLines(events),
        ...placeLines(view, before?.place.name === view.place.name ? before : undefined, events),
        ...(before ? [] : [...sentence('', readings(view)), packLine(view)]),
        ...(view.question ? [view.question] : []),
      ].map((line) => `  ${line}`),
    ];
    before = view;
  }
  const { last } = recording;
  const standing = last.view.outcome === 'won' ? 'The run is won, and can still go on.' : 'The run is unfinished.';
  yield last.view.ending ? endLines(last) : ['', standing];
}
