#import <AppKit/AppKit.h>
#import <objc/runtime.h>

#include "_cgo_export.h"

@interface SpinoffWindowObserver : NSObject
@end

@implementation SpinoffWindowObserver
- (void)handleFullScreenChange:(NSNotification *)notification {
	NSWindow *window = [notification object];
	spinoffHandleFullScreenChange((uintptr_t)window, ([window styleMask] & NSWindowStyleMaskFullScreen) != 0);
}
@end

// openURLs implements application:openURLs:, by which AppKit delivers the Apple event "open documents".
static void openURLs(id delegate, SEL selector, NSApplication *application, NSArray *urls) {
	for (NSURL *url in urls) {
		if ([url isFileURL]) {
			spinoffHandleOpenedFile((char *)[[url path] UTF8String]);
		}
	}
}

void spinoffObserveSystemEvents(void) {
	NSAutoreleasePool *pool = [[NSAutoreleasePool alloc] init];
	// GLFW owns the application's delegate, which lacks this method.
	class_addMethod(objc_getClass("GLFWApplicationDelegate"), @selector(application:openURLs:), (IMP)openURLs, "v@:@@");
	// AppKit would also report the command line's arguments as documents.
	[[NSUserDefaults standardUserDefaults]
		registerDefaults:[NSDictionary dictionaryWithObject:@"NO" forKey:@"NSTreatUnknownArgumentsAsOpen"]];

	id observer = [[SpinoffWindowObserver alloc] init]; // It lives as long as the process.
	NSNotificationCenter *center = [NSNotificationCenter defaultCenter];
	SEL handler = @selector(handleFullScreenChange:);
	[center addObserver:observer selector:handler name:NSWindowDidEnterFullScreenNotification object:nil];
	[center addObserver:observer selector:handler name:NSWindowDidExitFullScreenNotification object:nil];
	[pool drain];
}
