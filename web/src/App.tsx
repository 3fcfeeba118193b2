import type { JSX } from "preact";
import { useCallback, useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Analyse } from "./analyse/Analyse";
import { messageOf } from "./hooks";
import { Learn } from "./learn/Learn";
import { type Complain, Complaint } from "./parts/Complaint";
import { IconButton } from "./parts/Icon";
import { PieceIcon } from "./parts/PieceIcon";
import { Play } from "./play/Play";
import { useRoute, VIEWS } from "./route";
import { loadSettings, type Settings, saveSettings } from "./storage/settings";
import { language, say, setLanguage } from "./words";

export function App(): JSX.Element {
  const route = useRoute();
  const [settings, setSettings] = useState(loadSettings);
  const [problem, setProblem] = useState<{ lead: string; detail: string }>();
  const main = useRef<HTMLElement>(null);
  const complain = useCallback<Complain>(
    (lead, cause) => setProblem(lead ? { lead, detail: messageOf(cause) } : undefined),
    [],
  );
  const change = (changed: Partial<Settings>): void => {
    saveSettings(changed);
    setSettings({ ...settings, ...changed });
  };

  if (language() !== settings.language) setLanguage(settings.language);
  const isDark =
    settings.theme === "system"
      ? matchMedia("(prefers-color-scheme: dark)").matches
      : settings.theme === "dark";
  const other = settings.language === "en" ? "id" : "en";
  const title = `${say(`view-${route.view}`)} · Balok`;
  useEffect(() => {
    document.documentElement.dataset.theme = settings.theme;
    document.title = title;
  }, [settings.theme, title]);

  // These come before the views' own effects, which may have a new complaint.
  useLayoutEffect(() => {
    if (route.unknown === undefined) complain();
    else complain("problem-link", say("problem-link-part", { key: route.unknown }));
  }, [route, complain]);

  useLayoutEffect(() => {
    scrollTo(0, 0);
    // A link in a view that is now hidden cannot keep the focus.
    if (main.current?.contains(document.activeElement)) main.current.focus({ preventScroll: true });
  }, [route.view]);

  return (
    <>
      <button type="button" class="skip" onClick={() => main.current?.focus()}>
        {say("skip")}
      </button>
      <header class="top">
        <a class="brand" href="#learn" aria-label="Balok" title={say("tagline")}>
          <PieceIcon letter="T" />
          <span>Balok</span>
        </a>
        <nav aria-label={say("views")}>
          {VIEWS.map((view) => (
            <a key={view} href={`#${view}`} aria-current={view === route.view ? "page" : undefined}>
              {say(`view-${view}`)}
            </a>
          ))}
        </nav>
        <button
          type="button"
          class="quiet"
          lang={other}
          aria-label={`${other.toUpperCase()}: ${say("other-language")}`}
          onClick={() => {
            change({ language: other });
            // Its details are in the old language.
            complain();
          }}
        >
          {other.toUpperCase()}
        </button>
        <IconButton
          icon="moon"
          label={say("theme-dark")}
          class="quiet"
          pressed={isDark}
          onClick={() => change({ theme: isDark ? "light" : "dark" })}
        />
      </header>
      {/* Every view stays alive, so that a look at another loses no work. */}
      <main ref={main} tabIndex={-1}>
        {problem && <Complaint {...problem} dismiss={() => complain()} />}
        <div hidden={route.view !== "learn"}>
          <Learn route={route} complain={complain} />
        </div>
        <div hidden={route.view !== "analyse"}>
          <Analyse route={route} complain={complain} />
        </div>
        <div hidden={route.view !== "play"}>
          <Play route={route} timing={settings} setTiming={change} complain={complain} />
        </div>
      </main>
      <footer>{say("footer")}</footer>
    </>
  );
}
