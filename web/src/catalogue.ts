// What the reader can choose from, with names in the reader's language.

import { type Catalogue, type GameKind, listRuleSets, type RuleSet, readCatalogue } from "./engine";
import { language } from "./words";

/** The engine's answers change only with the language, and every render asks for them. */
function remembered<T>(ask: (text: string) => T): (text?: string) => T {
  const answers = new Map<string, T>();
  return (text = "") => {
    const question = `${language()} ${text}`;
    const answer = answers.get(question) ?? ask(text);
    answers.set(question, answer);
    return answer;
  };
}

export const catalogue: () => Catalogue = remembered(readCatalogue);

/** Every preset, and then the rule set of this text if it is none of them. */
export const ruleSets: (rules?: string) => RuleSet[] = remembered(listRuleSets);

export const ruleSetOf = (text: string): RuleSet | undefined =>
  ruleSets(text).find(({ rules }) => rules === text);

/** Each of those rule sets in each of its modes. */
export const gameKinds = (rules?: string): GameKind[] =>
  ruleSets(rules).flatMap(({ games }) => games);

/** With no rules, a mode stands for the first preset that has it. */
export function kindOf({ rules, mode }: { rules?: string; mode: string }): GameKind | undefined {
  return gameKinds(rules).find((kind) => kind.mode === mode && (!rules || kind.rules === rules));
}
