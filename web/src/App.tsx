import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { Analyse } from "./analyse/Analyse";
import { useStore } from "./hooks";
import { Learn } from "./learn/Learn";
import { Complaint } from "./parts/Complaint";
import { IconButton } from "./parts/Icon";
import { PieceIcon } from "./parts/PieceIcon";
import { Play } from "./play/Play";
import { VIEWS } from "./route";
import { changeSettings } from "./state/settings";
import { say } from "./words";

export function App(): JSX.Element {
  const [route, settings] = [useStore("route"), useStore("settings")];
  const main = useRef<HTMLElement>(null);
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
          onClick={() => changeSettings({ language: other })}
        >
          {other.toUpperCase()}
        </button>
        <IconButton
          icon="moon"
          label={say("theme-dark")}
          class="quiet"
          pressed={isDark}
          onClick={() => changeSettings({ theme: isDark ? "light" : "dark" })}
        />
      </header>
      {/* Every view stays alive, so that a look at another loses no work. */}
      <main ref={main} tabIndex={-1}>
        <Complaint />
        <div hidden={route.view !== "learn"}>
          <Learn isShown={route.view === "learn"} />
        </div>
        <div hidden={route.view !== "analyse"}>
          <Analyse isShown={route.view === "analyse"} />
        </div>
        <div hidden={route.view !== "play"}>
          <Play isShown={route.view === "play"} />
        </div>
      </main>
      <footer>{say("footer")}</footer>
    </>
  );
}
