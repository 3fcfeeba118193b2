export function download(name: string, type: string, contents: BlobPart): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([contents], { type }));
  link.download = name;
  link.click();
  // Some browsers read the address only after they have asked the reader.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function downloadReplay(replay: BlobPart): void {
  download("balok-replay.json", "application/json", replay);
}
