// Files that are dropped anywhere on the page.

import { useLayoutEffect, useRef } from "preact/hooks";

export function useDroppedFiles(take: (files: File[]) => void): void {
  const latest = useRef(take);
  latest.current = take;
  useLayoutEffect(() => {
    // One of the page's own figures counts as a file too, when it is dragged.
    let isOwn = false;
    const accepts = (event: DragEvent): boolean => {
      const isFile = !isOwn && !!event.dataTransfer?.types.includes("Files");
      // The browser would otherwise leave the page for the file.
      if (isFile) event.preventDefault();
      return isFile;
    };
    const drop = (event: DragEvent): void => {
      const files = accepts(event) ? [...(event.dataTransfer?.files ?? [])] : [];
      if (files.length > 0) latest.current(files);
    };
    const listening = new AbortController();
    const { signal } = listening;
    const mark = ({ type }: DragEvent): void => {
      isOwn = type === "dragstart";
    };
    addEventListener("dragstart", mark, { signal });
    addEventListener("dragend", mark, { signal });
    addEventListener("dragover", accepts, { signal });
    addEventListener("drop", drop, { signal });
    return () => listening.abort();
  }, []);
}
