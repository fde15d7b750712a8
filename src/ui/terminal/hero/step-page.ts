import type { Interview } from '../../../heroes/interview';
import { METHODS } from '../../../heroes/methods';
import type { Question } from '../../../heroes/questions';
import { type Box, type Canvas, span } from '../kit/canvas';
import { type Hint, page } from '../kit/frame';

/** The page for one question, under a trail of the answers so far. Returns the room below the prompt. */
export function stepPage(canvas: Canvas, { draft, seed }: Interview, question: Question, keys: Hint[]): Box {
  const box = page(canvas, 'A new hero', keys, `seed ${seed}`);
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
  canvas.centre(box, box.y, trail.slice(1));
  canvas.write(box.x, box.y + 2, span(question.prompt, 'strong'), box.width);
  return { ...box, y: box.y + 3, height: box.height - 3 };
}
