function getScore(str) {
  let n = parseInt(str);
  if (str.includes("D")) n = n * n;
  if (str.includes("T")) n = n * n * n;
  return str.endsWith("#") ? -n : n;
}

function solution(dartResult) {
  // 점수|보너스|[옵션] 단위로 자르기
  const rounds = dartResult.replace(/(\d+)/g, " $1").trim().split(" ");
  const scores = rounds.map(getScore);
  const stars = rounds.filter((r) => r.endsWith("*"));

  for (let star of stars) {
    const idx = rounds.indexOf(star);
    scores[idx] *= 2;
    if (idx !== 0) scores[idx - 1] *= 2;
  }

  return scores.reduce((p, c) => p + c);
}
