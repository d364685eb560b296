function solution(dartResult) {
    let answer = 0;
    let list = [];
    let cur = -1;
    for (let i = 0; i < dartResult.length; i++) {
        const word = dartResult.charAt(i);
        if (/[0-9]/.test(word)) {
            cur++;
            if (word + dartResult.charAt(i + 1) === "10") {
                list[cur] = 10;
            } else {
                list[cur] = +word;
            }
        }
        else if (word === "D") list[cur] = Math.pow(list[cur], 2);
        else if (word === "T") list[cur] = Math.pow(list[cur], 3);
        else if (word === "#") list[cur] = -list[cur];
        else if (word === "*") {
            list[cur] *= 2;
            if (cur !== 0) list[cur - 1] *= 2;
        }
    }
    list.forEach((e) => (answer += e));
    return answer;
}
