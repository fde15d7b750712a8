import { FileFault, UsageFault } from '../../engine/faults';
import type { Refusal } from '../../engine/game';
import { nameProblem } from '../../engine/run/setup';
import { isOutline } from '../../heroes/draft';
import type { Interview } from '../../heroes/interview';
import type { Sheet } from '../../heroes/sheet';
import { saveHero } from '../../storage/heroes';
import { flag } from '../share';
import { askQuestion, insist, type Reply, type Talk } from './hero-prompts';
import { sheetLines } from './hero-sheet';
import { Input } from './input';

export const savedNote = ({ name }: Sheet): string => `Saved. To play: caverns play ${flag('hero', name)}`;

function askWhatNext(talk: Talk, interview: Interview): Promise<Reply | 'done'> {
  const prompt = `"name NAME", "save", ${interview.canReroll ? '"reroll", ' : ''}"back", or an empty line to finish?`;
  const save = (): Refusal | null => {
    try {
      const saved = saveHero(interview.sheet());
      interview.name = saved.name;
      talk.say(savedNote(saved));
      return null;
    } catch (error) {
      if (error instanceof FileFault) return { refused: error.message };
      throw error;
    }
  };
  const rename = (name: string): Refusal | null => {
    const problem = nameProblem(name);
    if (problem) return { refused: problem };
    interview.name = name;
    talk.say(`Your hero is now ${name}.`);
    return null;
  };
  talk.say('', ...sheetLines(interview.sheet()), '');
  return insist<'reroll' | 'done'>(
    talk,
    () => prompt,
    (line) => {
      const [word = ''] = line.toLowerCase().split(/\s/);
      if (word === '') return 'done';
      if (word === 'reroll' && interview.canReroll) return 'reroll';
      if (word === 'name') return rename(line.slice(word.length).trim());
      return word === 'save' ? save() : { refused: "That isn't one of the choices." };
    },
  );
}

async function converse(talk: Talk, interview: Interview): Promise<Sheet | null> {
  talk.say('A new hero. "back" undoes an answer, and "quit" leaves.');
  for (;;) {
    const { question } = interview;
    const reply = question ? await askQuestion(talk, interview, question) : await askWhatNext(talk, interview);
    if (reply === 'back') interview.back();
    else if (reply === 'reroll') interview.reroll();
    else if (typeof reply === 'object') interview.answer(reply);
    else if (!question) return interview.sheet();
    else if (reply === 'quit') return null;
    else {
      // The input has ended. Bought scores and free bonuses have suggestions to fall back on; nothing else has.
      const { draft } = interview;
      const canFinish = isOutline(draft) && (draft.method !== 'direct' || draft.rolls);
      if (!canFinish) throw new UsageFault(`The input ended with the ${question.topic} still to be chosen.`);
      talk.say('', ...sheetLines(interview.sheet()));
      return interview.sheet();
    }
  }
}

/** Asks line by line, on `output`. Returns null if the player quits before there is a hero. */
export async function interviewByLines(interview: Interview, output: NodeJS.WritableStream): Promise<Sheet | null> {
  const input = new Input();
  const talk: Talk = {
    say: (...lines) => void output.write(`${lines.join('\n')}\n`),
    async ask(prompt: string): Promise<string | null> {
      output.write(`${prompt}${input.isTyped ? ' ' : '\n'}`);
      return (await input.next(''))?.trim() ?? null;
    },
  };
  try {
    return await converse(talk, interview);
  } finally {
    input.close();
  }
}
