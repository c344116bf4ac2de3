/** Without the code fence that a forum or a chat puts round a file's text. */
export function unfenced(text: string): string {
  const bare = text.trim();
  return bare.startsWith("```") && bare.endsWith("```") ? bare.slice(0, -3).replace(/^```\w*/, "") : text;
}
