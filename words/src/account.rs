//! Signing up, in and out, and looking after an account.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Message<'a> {
    Username,
    Password,
    NewPassword,
    PasswordHint {
        shortest: usize,
    },
    RecoveryCode,

    SignUp,
    WhySignUp,
    AlreadyMember,
    SignIn,
    NewHere,
    LockedOut,
    CookiesBlocked,
    SessionEnded,
    Leftovers,
    RemoveLeftovers,
    ConfirmRemoval,
    ResetPassword,
    AboutReset,

    Welcome,
    PasswordWasReset,
    CodeWasReplaced,
    /// Marks the name.
    YouAreSignedInAs,
    YourCode,
    KeepCodeSafe,
    Continue,
    AlreadyDone,
    CodeNotShownAgain,

    Account,
    /// Marks the name.
    SignedInAs,
    SignOut,
    ConfirmSignOut,
    SignedOutOffline,
    CurrentPassword,
    ChangePassword,
    PasswordWasChanged,
    WhyReplaceCode,
    ConfirmPassword,
    ReplaceCode,

    Devices,
    Device {
        browser: Option<&'a str>,
        system: Option<&'a str>,
    },
    ThisDevice,
    /// Marks the time.
    LastSeen,
    Disconnect,
    DisconnectDevice(&'a str),
    DisconnectOthers,
    DeviceWasSignedOut,

    Export,
    AboutExport,
    ExportEverything,
    ConfirmExport,
    NotExported,
    SignInToExport,
    Deletion,
    AboutDeletion,
    YourPassword,
    DeleteAccount,
    AccountWasDeleted,
    AfterDeletion,
    PlayAsGuest,
}
