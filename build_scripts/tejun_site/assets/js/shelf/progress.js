// How far the reader has come in each kind's course. The manual has the format.
import { keysUnder, parsed, store, stored } from "./storage.js";

/**
 * @typedef {object} Lesson
 * @property {string[]} right The drills that were answered at the first try.
 * @property {string[]} missed Those that were not, until they are.
 * @property {boolean} final Whether the puzzle that ends the lesson has been solved.
 *
 * @typedef {object} Progress
 * @property {number} format
 * @property {string} at The lesson that was open last.
 * @property {Record<string, Lesson>} lessons
 */

const FORMAT = 1;
const COURSE = "tejun/course/";

/** @param {any} value */
const isObject = (value) => value?.constructor === Object;

/** @param {any} names */
const isNames = (names) => Array.isArray(names) && names.every((name) => typeof name === "string");

/**
 * @param {any} progress
 * @returns {progress is Progress}
 */
function isProgress(progress) {
  const isLesson = (/** @type {any} */ each) => isNames(each?.right) && isNames(each.missed);
  return (
    progress?.format === FORMAT &&
    typeof progress.at === "string" &&
    isObject(progress.lessons) &&
    Object.values(progress.lessons).every(isLesson)
  );
}

/** Progress that is damaged or newer than we know is left alone, and this page keeps its own. */
const beside = /** @type {Map<string, Progress>} */ (new Map());

/**
 * @param {string} kind
 * @returns {Progress}
 */
export function progressOf(kind) {
  const found = parsed(stored(COURSE + kind));
  return isProgress(found) ? found : (beside.get(kind) ?? { format: FORMAT, at: "", lessons: {} });
}

/**
 * @param {Progress} progress
 * @param {string} name
 * @returns {Lesson}
 */
export const lessonIn = ({ lessons }, name) =>
  Object.hasOwn(lessons, name) ? lessons[name] : { right: [], missed: [], final: false };

/**
 * @param {string} kind
 * @param {Progress} progress
 * @returns {boolean} Whether it will outlive the page.
 */
function keep(kind, progress) {
  const before = stored(COURSE + kind);
  if (before === null || isProgress(parsed(before)))
    return store(COURSE + kind, JSON.stringify(progress));
  beside.set(kind, progress);
  return false;
}

/**
 * Storage is read afresh, so that two tabs add to each other's progress.
 * @param {string} kind
 * @param {string} name
 * @param {(lesson: Lesson) => Partial<Lesson>} change
 * @param {boolean} isOpen Whether the reader is at this lesson now.
 */
export function update(kind, name, change, isOpen = true) {
  const progress = progressOf(kind);
  const lesson = lessonIn(progress, name);
  const lessons = { ...progress.lessons, [name]: { ...lesson, ...change(lesson) } };
  return keep(kind, { ...progress, at: isOpen ? name : progress.at, lessons });
}

/** @returns {Record<string, Progress>} By kind. */
export function courses() {
  const kinds = keysUnder(COURSE).map((key) => key.slice(COURSE.length));
  return Object.fromEntries(kinds.map((kind) => [kind, progressOf(kind)]));
}

/**
 * @param {any} value
 * @returns {value is Record<string, Progress>}
 */
export const isCourses = (value) => isObject(value) && Object.values(value).every(isProgress);

/**
 * Nothing is lost: what is right in either place is right, and likewise what is missed.
 * @param {Record<string, Progress>} incoming
 * @returns {boolean} Whether it will outlive the page.
 */
export function addCourses(incoming) {
  let isStored = true;
  for (const [kind, { at, lessons }] of Object.entries(incoming)) {
    for (const [name, theirs] of Object.entries(lessons)) {
      const join = (/** @type {Lesson} */ ours) => ({
        right: [...new Set([...ours.right, ...theirs.right])],
        missed: [...new Set([...ours.missed, ...theirs.missed])],
        final: Boolean(ours.final || theirs.final),
      });
      isStored = update(kind, name, join, name === at && !progressOf(kind).at) && isStored;
    }
  }
  return isStored;
}
