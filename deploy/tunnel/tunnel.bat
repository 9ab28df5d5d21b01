@echo off
rem Double-click to keep a tunnel open from this laptop to its server. See docs/operating/members-at-home.md.
setlocal
chcp 65001 >nul
title Bowang tunnel
set "key=%USERPROFILE%\.ssh\bowang_tunnel"
set "saved=%USERPROFILE%\.ssh\bowang_server.txt"
set "server="

if not exist "%USERPROFILE%\.ssh" mkdir "%USERPROFILE%\.ssh"
if not exist "%key%" call ssh-keygen -q -t ed25519 -N "" -C bowang -f "%key%"
if not exist "%key%.pub" goto no_ssh
if exist "%saved%" set /p server=<"%saved%"
if defined server goto connect

echo 请把下面这一行发给管理服务器的人。
echo Send this line to whoever looks after the server.
echo.
type "%key%.pub"
echo.
echo 请输入大厅的域名，然后按回车。
set /p "server=Type the hall's name, such as hall.example.com, and press Enter: "
if not defined server exit /b 1
set "server=%server: =%"
set "server=%server:https://=%"
set "server=%server:/=%"
>"%saved%" echo %server%

:connect
echo 正在连接 %server%。请不要关闭这个窗口。
echo Connecting to %server%. Leave this window open.
call ssh -N -F "%~dp0ssh_config" -- "%server%"
echo 隧道已断开，3 秒后重连。
echo The tunnel is down. Trying again in 3 s.
timeout /t 3 /nobreak >nul
goto connect

:no_ssh
echo 请在 Windows 设置的“可选功能”中添加“OpenSSH 客户端”。
echo Add OpenSSH Client under Optional features in Windows' settings.
pause
exit /b 1
