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

/** As the command line draws it: 300 dots to the inch, where an SVG has 96. */
const PNG_SCALE = 300 / 96;

export const svgAddress = (svg: string): string => `data:image/svg+xml,${encodeURIComponent(svg)}`;

export function downloadSvg(name: string, svg: string): void {
  download(`${name}.svg`, "image/svg+xml", svg);
}

export async function downloadPng(name: string, svg: string): Promise<void> {
  const image = new Image();
  image.src = svgAddress(svg);
  await image.decode();
  const canvas = new OffscreenCanvas(image.width * PNG_SCALE, image.height * PNG_SCALE);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  download(`${name}.png`, "image/png", await canvas.convertToBlob());
}
