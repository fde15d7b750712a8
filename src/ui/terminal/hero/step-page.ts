import type { Interview } from '../../../heroes/interview';
import { METHODS } from '../../../heroes/methods';
import type { Question } from '../../../heroes/questions';
import { Page } from '../kit/layer';
import { Pane, type Surface } from '../kit/pane';
import { centred, type Hint, span } from '../kit/text';

/** The page for one question, under a trail of the answers so far. `room` is the pane below the prompt. */
export function stepPage(
  surface: Surface,
  { draft, seed }: Interview,
  question: Question,
  hints: Hint[],
): { page: Page; room: Pane } {
  const steps: [topics: Question['topic'][], title: string, answer?: string][] = [
    [['level'], 'Level', draft.level === undefined ? undefined : `Level ${draft.level}`],
    [['race'], 'Race', draft.race?.name],
    [['class'], 'Class', draft.class?.name],
    [['method'], 'Method', draft.method && METHODS[draft.method].title],
    [['scores', 'bonus'], 'Scores'],
  ];
  const trail = steps.flatMap(([topics, title, answer]) => [
    span(' › ', 'frame'),
    topics.includes(question.topic) ? span(` ${title} `, 'chosen') : span(answer ?? title, answer ? 'place' : 'quiet'),
  ]);
  const page = new Page(surface, {
    title: 'A new hero',
    note: `seed ${seed}`,
    hints: () => hints,
    rows: ({ width }) => [centred(trail.slice(1), width), '', span(question.prompt, 'strong')],
  });
  return { page, room: new Pane(page.body, { place: { left: -1, top: 4 } }) };
}
