function solution(dartResult) {
    var answer = 0;
    const numbers = ['0', '1', '2', '3', '4', '5', '7', '8', '9'];
    const bonus = ['S', 'D', 'T'];
    let arr = [];
    let temp = '';

    for (let ch of dartResult) {
        if (numbers.includes(ch)) {
            temp += ch;
        } else if (bonus.includes(ch)) {
            arr.push(Number(temp) ** (bonus.indexOf(ch) + 1));
            temp = '';
        } else if (ch === '*') { // 스타상
            arr[arr.length - 1] *= 2;
            if (arr.length > 1) arr[arr.length - 2] *= 2;
        } else if (ch === '#') { // 아차상
            arr[arr.length - 1] *= -1;
        }
    }

    for (let i = 0; i < arr.length; i++) {
        answer += arr[i];
    }
    return answer;
}
