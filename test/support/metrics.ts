/** Returns a server's metrics, by name with labels. */
export async function scrapeMetrics(url: string) {
  const samples = (await (await fetch(url)).text()).matchAll(/^([^#\s]\S*) (\S+)$/gm);
  return Object.fromEntries([...samples].map(([, name, value]) => [name!, Number(value)]));
}
