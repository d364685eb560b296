function solution(dartResult) {
    var answer = 0;
    var arr = [];
    var cur = 0;
    var str = '';
    for (var i = 0; i < dartResult.length; i++) {
        var c = dartResult[i];
        if (c >= '0' && c <= '9') {
            if (str === '' && cur) {
                arr.push(cur);
            }
            str += c;
        } else if (c === '*') {
            cur *= 2;
            if (arr.length) arr[arr.length - 1] *= 2;
        } else if (c === '#') {
            cur = -cur;
        } else {
            cur = Math.pow(+str, c === 'S' ? 1 : c === 'D' ? 2 : 3);
            str = '';
        }
    }
    arr.push(cur); // 마지막 점수
    for (var j = 0; j < arr.length; j++) answer += arr[j];
    return answer;
}
