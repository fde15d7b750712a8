import type { Lesson } from '../engine/lessons/lesson';

export const lessonTitle = (lessons: Lesson[], lesson: Lesson): string =>
  `Lesson ${lessons.indexOf(lesson) + 1} of ${lessons.length}: ${lesson.name}`;

export const AFTER_LESSONS = 'That was the last lesson. For a first run: "caverns play --skill rookie".';
