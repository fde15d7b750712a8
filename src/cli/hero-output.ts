import type { Sheet } from '../heroes/sheet';
import { heroJson } from '../storage/heroes';
import { markdownGifts, markdownLines } from '../ui/plain/hero-markdown';
import { briefLine, sheetLines } from '../ui/plain/hero-sheet';
import type { Given } from './command';

export const FORMS = {
  markdown: { help: 'The sheet in Markdown' },
  brief: { help: 'One line for each hero' },
  json: { help: 'A JSON object for each hero' },
  gifts: { help: 'Add what the hero gains in the games' },
};

type Form = Given<typeof FORMS>;

/** Whether the output is for a file or a program, and so must hold nothing but heroes. */
export const isData = ({ json, markdown, brief }: Form): boolean => Boolean(json || markdown || brief);

export function heroLines(sheet: Sheet, { json, markdown, brief, gifts }: Form): string[] {
  if (json) return [heroJson(sheet)];
  if (brief) return [briefLine(sheet)];
  if (markdown) return [...markdownLines(sheet), ...(gifts ? markdownGifts(sheet) : []), ''];
  return [...sheetLines(sheet, gifts), ''];
}

/** Remarks follow a text sheet, go to standard error beside Markdown or a list, and are left out of JSON. */
export function remarkLines(remark: string, form: Form): string[] {
  if (!isData(form)) return [remark];
  if (!form.json) process.stderr.write(`${remark}\n`);
  return [];
}
