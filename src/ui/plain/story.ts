import type { Tape } from '../../engine/run/tape';
import type { View } from '../../engine/view';
import { heading } from '../share';
import { packLine, readings, sentence } from './describe';
import { endLines, eventLines, placeLines } from './report';

/** A run as prose, a move at a time, from that move on. */
export function* story(tape: Tape, from: number): Generator<string[]> {
  yield [`${heading(tape.setup)}, played by ${tape.setup.name}`];
  let before: View | undefined;
  for (const [move, view] of tape.views(from)) {
    const told = eventLines(tape.eventsAt(move));
    yield [
      ...(move > 0 ? [`Move ${move}: ${tape.commandAt(move)}`] : []),
      ...[
        ...told,
        ...(before?.place.name === view.place.name ? [] : placeLines(view, told)),
        ...(before ? [] : [...sentence('', readings(view)), packLine(view)]),
        ...(view.question ? [view.question] : []),
      ].map((line) => `  ${line}`),
    ];
    before = view;
  }
  const last = tape.viewAt(tape.length);
  yield last.ending ? endLines(tape.setup, last, tape.length, tape.marks) : ['', 'The run is unfinished.'];
}
