@echo off
rem Bowang on Windows. Double-click this to open the hall, or drop a backup on it to restore that.
rem In a terminal, ".\bowang COMMAND" runs any of the hall's commands, and ".\bowang test" its tests.
rem This finds Python, and scripts\windows.py does the rest.
setlocal DisableDelayedExpansion
if not exist "%~dp0scripts\windows.py" goto still_zipped

set "python="
call :try py.exe -3.13
call :try py.exe -3.14
call :try py.exe -3.12
call :try py.exe -3.11
call :try python.exe
if not defined python goto no_python

%python% -I -X utf8 "%~dp0scripts\windows.py" %*
set "status=%errorlevel%"
goto end

rem Some dependencies have wheels only for these.
:try
if defined python goto :eof
%* -I -c "import sys; sys.exit(sys.winver not in ['3.11', '3.12', '3.13', '3.14'])" <nul >nul 2>&1
if "%errorlevel%"=="0" set "python=%*"
goto :eof

:still_zipped
chcp 65001 >nul
echo 请先解压：右键单击 ZIP 文件，选“全部解压缩”，再双击解压出来的 bowang.bat
echo Unpack the ZIP first: right-click it, choose Extract All, and double-click the bowang.bat that comes out.
set "status=1"
goto end

:no_python
chcp 65001 >nul
echo 博王棋牌需要 64 位的 Python 3.11 至 3.14，这台电脑上没有找到。
echo 请在 Microsoft Store（微软应用商店）搜索并安装 Python 3.13，装好后再双击 bowang.bat
echo Bowang needs 64-bit Python 3.11 to 3.14, and found none on this computer.
echo Install Python 3.13 from the Microsoft Store, then double-click bowang.bat again.
echo 也可以从这里下载 / Or download it from: https://www.python.org/downloads/windows/
set "status=1"

rem A window that Explorer opened would vanish with the error in it.
:end
if "%status%"=="0" exit /b 0
if "%~1"=="" goto hold
if not exist "%~1" exit /b %status%
:hold
pause
exit /b %status%
