const canvas = document.getElementById('game');
const ball = {x: 40, y: 40, radius: 8};
const brick = {x: 90, y: 30, w: 60, h: 20};

function hitsBrick(ball, brick) {
    return ball.x + ball.radius > brick.x && ball.x - ball.radius < brick.x + brick.w &&
           ball.y + ball.radius > brick.y && ball.y - ball.radius < brick.y + brick.h;
}

function frame() {
    ball.x += 1;
    canvas.style.background = hitsBrick(ball, brick) ? 'red' : 'black';
    requestAnimationFrame(frame);
}
frame();
