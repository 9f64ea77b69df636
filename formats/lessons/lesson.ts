// A lesson, as scripts/lessons.mjs builds it from Markdown.

/** Scenes are link keys, each laid over the one before: the lesson's, the step's, then its variants. */
export interface StepFigure {
  scene?: string;
  /** Views and controls. */
  show: string;
  /** Other scenes that the text mentions, by name. The figure moves to `then` once the reader has predicted. */
  with?: Record<string, string>;
  /** What the text says of this very seed, and what it says in general. */
  claims?: string[];
  general?: string[];
  /** A challenge's conditions, and keys that meet them. */
  goal?: string[];
  solution?: string;
}

/** Its texts are HTML, with `{{reading:style}}` where the engine's numbers go. */
export interface Step {
  title: string;
  text: string;
  options: string[];
  answer: number;
  /** Shown once the reader has predicted. */
  after: string;
  /** Only the English has it. */
  figure?: StepFigure;
}

export interface Lesson {
  id: string;
  title: string;
  summary: string;
  sources: string;
  scene?: string;
  steps: Step[];
}

export const PLACEHOLDER = /\{\{([\w.]+)(?::(\w+))?\}\}/g;

export function linkOf(lesson: Lesson, { figure }: Step, ...more: (string | undefined)[]): string {
  const layers = [
    "sampler=none&model=logistic",
    lesson.scene,
    figure?.scene,
    `show=${figure?.show.replaceAll(" ", "")}`,
    ...more,
  ];
  return layers.filter(Boolean).join("&").replace(/\s+/g, "");
}
